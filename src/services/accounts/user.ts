/** The person behind a request. */
export interface User {
  id: string;
  name: string;
  /** A guest has none. */
  email: string | null;
  theme: string;
  timeZone: string | null;
  listed: boolean;
}

export const THEMES = ['system', 'light', 'dark'] as const;
