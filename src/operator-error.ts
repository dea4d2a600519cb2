/** A problem that the operator can mend, told in one line with no stack trace. */
export class OperatorError extends Error {}
