import type { Config } from '../config.ts';

/** Sends plain text through SMTP_URL. */
export async function sendMail(
  { smtpUrl, baseUrl }: Config,
  to: string,
  subject: string,
  paragraphs: string[],
): Promise<void> {
  if (!smtpUrl || !baseUrl) throw new Error('SMTP_URL is not set');
  const { createTransport } = await import('nodemailer');
  const sender = new URL(smtpUrl).searchParams.get('from') ?? `parlour@${baseUrl.hostname}`;
  await createTransport(smtpUrl).sendMail({
    from: { name: 'Parlour', address: sender },
    // As an object, so that nothing in the address is read as a list of others.
    to: { name: '', address: to },
    subject,
    text: paragraphs.join('\n\n'),
  });
}
