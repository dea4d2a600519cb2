// The fields that several of the account pages share.
import { msg } from '../../engine/message.ts';
import type { Form } from '../../web/forms.ts';
import type { Part } from '../../web/page.ts';

export function emailField(form: Form, value: string): Part {
  const label = msg('E-mail address');
  return form.text({ name: 'email', label, type: 'email', autocomplete: 'username', value });
}

export function nameField(form: Form, value: string): Part {
  const hint = msg('Other players see this.');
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
