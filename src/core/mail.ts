import type { Config } from '../config.ts';

/** A password sent to these crosses no network. */
const THIS_MACHINE = ['localhost', '127.0.0.1', '[::1]'];

/** Sends plain text through SMTP_URL. `patienceMs` shortens the wait for a server that says nothing. */
export async function sendMail(
  { smtpUrl, mailSender }: Config,
  to: string,
  subject: string,
  paragraphs: string[],
  patienceMs?: number,
): Promise<void> {
  if (!smtpUrl || !mailSender) throw new Error('SMTP_URL is not set');
  const { createTransport } = await import('nodemailer');
  const { href, password, hostname } = new URL(smtpUrl);
  // Otherwise anyone on the path could hide the server's offer of STARTTLS, and read the password.
  // The URL's own ?requireTLS= wins.
  const requireTLS = password !== '' && !THIS_MACHINE.includes(hostname.toLowerCase());
  const waits = {
    dnsTimeout: patienceMs,
    connectionTimeout: patienceMs,
    greetingTimeout: patienceMs,
    socketTimeout: patienceMs,
  };
  await createTransport({ url: href, requireTLS, ...waits }).sendMail({
    from: mailSender,
    // As an object, so that nothing in the address is read as a list of others.
    to: { name: '', address: to },
    subject,
    text: paragraphs.join('\n\n'),
  });
}
