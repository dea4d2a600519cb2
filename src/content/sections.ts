/** Reads a text of "# Heading" lines, each followed by one item a line. */
export function readSections(text: string): Map<string, string[]> {
  const sections = new Map<string, string[]>();
  let items: string[] | undefined;
  for (const line of text.split('\n').map((each) => each.trim())) {
    if (line.startsWith('#')) {
      const heading = line.slice(1).trim();
      sections.set(heading, (items = sections.get(heading) ?? []));
    } else if (line !== '') {
      if (!items) throw new Error(`"${line}" stands before the first heading`);
      items.push(line);
    }
  }
  return sections;
}

export function writeSections(sections: Record<string, readonly string[]>): string {
  return Object.entries(sections)
    .map(([heading, items]) => [`# ${heading}`, ...items, ''].join('\n'))
    .join('');
}
