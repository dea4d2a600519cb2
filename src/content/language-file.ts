import { fileURLToPath } from 'node:url';

/** The path of a language's data file. The build puts `languages` beside the bundle, as it is beside this. */
export function languageFile(code: string, fileName: string): string {
  return fileURLToPath(new URL(`languages/${code}/${fileName}`, import.meta.url));
}
