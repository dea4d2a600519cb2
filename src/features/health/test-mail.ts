import { unescape } from 'node:querystring';
import type { User } from '../../core/identity/user.ts';
import type { Core } from '../../core/index.ts';
import { sendMail } from '../../core/mail.ts';
import { msg } from '../../engine/message.ts';
import { refuse, type Result } from '../../engine/result.ts';
import type { Language } from '../../web/language.ts';
import { checkEmail } from '../accounts/index.ts';
import { act } from '../admin/index.ts';

/** The admin is waiting, and a proxy would not wait for nodemailer's own two minutes. */
const PATIENCE_MS = 10_000;
const LONGEST_REASON = 400;

/** A server may quote the login that it refuses, as typed or as it was sent. */
function withoutPassword(reason: string, smtpUrl: string): string {
  const url = new URL(smtpUrl);
  if (url.password === '') return reason;
  const [user, password] = [unescape(url.username), unescape(url.password)];
  const sent = [`\0${user}\0${password}`, password].map((text) =>
    Buffer.from(text).toString('base64'),
  );
  return [...sent, password].reduce((text, secret) => text.replaceAll(secret, '…'), reason);
}

/** With no address typed, it goes to the admin's own. */
export async function sendTestMail(
  core: Core,
  admin: User,
  typed: string,
  language: Language,
): Promise<Result<unknown>> {
  const { config, limits, log, site } = core;
  if (!config.smtpUrl) return refuse(msg('Nothing was sent, because no mail server is set.'));
  const email = checkEmail(typed.trim() || (admin.email ?? ''));
  if (!email.ok) return email;

  await limits.spend('testMailsByUser', admin.id);
  await act(core, admin, null, () =>
    Promise.resolve(msg('Tried a test e-mail to {email}.', { email: email.value })),
  );
  const subject = language.text(msg('A test from {site}', { site: site.settings.name }));
  const text = language.text(
    msg('{name} sent this to check that {site} can send e-mail. It can.', {
      name: admin.name,
      site: site.settings.name,
    }),
  );
  try {
    await sendMail(config, email.value, subject, [text], PATIENCE_MS);
    return email;
  } catch (error) {
    const said = withoutPassword((error as Error).message, config.smtpUrl);
    const reason = said.slice(0, LONGEST_REASON);
    log.error({ reason }, 'Could not send a test e-mail');
    return refuse(
      msg(
        'It was not sent. Check the address, and <code>SMTP_URL</code>. The reason: <code>{reason}</code>',
        { reason },
      ),
      'email',
    );
  }
}
