import addressparser from 'nodemailer/lib/addressparser';
import { OperatorError } from '../operator-error.ts';
import { serverUrl } from './values.ts';

export interface Sender {
  name: string;
  address: string;
}

export const SMTP_FORM = 'smtp://user:password@host:587 or smtps://user:password@host';

/** Checks SMTP_URL, and gives the sender that it names, or else one at the site's own host. */
export function senderIn(text: string, site: URL): Sender {
  const { search } = serverUrl('SMTP_URL', text, SMTP_FORM);
  // In a query + means a space, but in an address it means itself.
  const from = new URLSearchParams(search.replaceAll('+', '%2B')).get('from');
  if (!from) return { name: 'Parlour', address: `parlour@${site.hostname}` };

  const [sender, ...others] = addressparser(from, { flatten: true });
  if (!sender || others.length > 0 || !/^[^\s@<>]+@[^\s@<>]+$/.test(sender.address)) {
    throw new OperatorError(
      'SMTP_URL must be given one sender, as ?from=desk@example.com or ?from=Name <desk@example.com>.',
    );
  }
  return { name: sender.name.replaceAll('+', ' ').trim() || 'Parlour', address: sender.address };
}
