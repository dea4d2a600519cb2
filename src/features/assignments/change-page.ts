import { msg, type Message } from '../../engine/message.ts';
import type { Refusal } from '../../engine/result.ts';
import { Form } from '../../web/forms.ts';
import { template, type Page, type Part } from '../../web/page.ts';
import { assignmentPath, type Assignment } from './assignments.ts';
import { dueField } from './form-page.ts';
import { titleOf } from './labels.ts';

const changePart = template<{ path: string; title: Message; due: Part }>('assignments/change');

/** A page of its own, because the report's is drawn afresh as members move. */
export function changePage(assignment: Assignment, due: string, refusal?: Refusal): Page {
  const title = titleOf(assignment);
  const main = changePart({
    path: assignmentPath(assignment.id),
    title,
    due: dueField(new Form(refusal && [refusal]), due),
  });
  return { title: msg('Change {title}', { title }), main };
}
