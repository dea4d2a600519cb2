// The fields that several of the account pages share.
import type { NameFault } from '../../core/identity/names.ts';
import { msg, sentences, type Message } from '../../engine/message.ts';
import type { Form } from '../../web/forms.ts';
import type { Part } from '../../web/page.ts';

export const PASSWORD_FIELD = {
  name: 'password',
  label: msg('Password'),
  type: 'password',
} as const;

export function emailField(form: Form, value: string): Part {
  const label = msg('E-mail address');
  return form.text({ name: 'email', label, type: 'email', autocomplete: 'username', value });
}

const WHY_HIDDEN: Record<NameFault, Message> = {
  invisible: msg('Your name is hidden from other players, because nothing in it can be seen.'),
  reserved: msg(
    'Your name is hidden from other players, because it looks like one that Parlour itself uses.',
  ),
  obscene: msg('Your name is hidden from other players, because it could be read as rude.'),
};

/** `fault` is that of the name that the user has now. */
export function nameField(form: Form, value: string, fault: NameFault | null = null): Part {
  const hint = fault
    ? sentences(WHY_HIDDEN[fault], msg('Choose another, and they will see it.'))
    : msg('Other players see this.');
  return form.text({ name: 'name', label: msg('Name'), hint, autocomplete: 'nickname', value });
}

export function newPasswordField(form: Form): Part {
  return form.text({
    name: 'password',
    label: msg('New password'),
    hint: msg('At least 8 characters. Your other logins will end.'),
    type: 'password',
    autocomplete: 'new-password',
  });
}
