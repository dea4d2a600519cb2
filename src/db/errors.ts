/** Whether a write failed because a unique value, such as an e-mail address, is taken. */
export function isDuplicate(error: unknown): boolean {
  return (error as { code?: unknown } | null)?.code === 'P2002';
}
