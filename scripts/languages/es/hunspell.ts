interface Affix {
  isPrefix: boolean;
  strip: string;
  add: string;
  /** The flags of the suffixes that may follow this one. */
  next: string;
  condition: RegExp;
}

function parseAffixes(aff: string): Map<string, Affix[]> {
  const byFlag = new Map<string, Affix[]>();
  for (const line of aff.split('\n')) {
    const [kind, flag, strip, addition, condition] = line.trim().split(/\s+/);
    // A group's header has only four fields.
    if ((kind !== 'PFX' && kind !== 'SFX') || !flag || !strip || !addition || !condition) continue;
    const [add = '', next = ''] = addition.split('/');
    const isPrefix = kind === 'PFX';
    const group = byFlag.get(flag) ?? [];
    group.push({
      isPrefix,
      strip: strip === '0' ? '' : strip,
      add: add === '0' ? '' : add,
      next,
      condition: new RegExp(isPrefix ? `^${condition}` : `${condition}$`),
    });
    byFlag.set(flag, group);
  }
  return byFlag;
}

/** Every form in a Hunspell dictionary whose flags are single characters and which has no compounds. */
export function* expand(aff: string, dic: string): Generator<string> {
  const byFlag = parseAffixes(aff);
  const affixesOf = (flags: string): Affix[] =>
    [...flags].flatMap((flag) => byFlag.get(flag) ?? []);

  function* withSuffixes(word: string, flags: string): Generator<string> {
    yield word;
    for (const { isPrefix, strip, add, next, condition } of affixesOf(flags)) {
      if (isPrefix || !word.endsWith(strip) || !condition.test(word)) continue;
      yield* withSuffixes(word.slice(0, word.length - strip.length) + add, next);
    }
  }

  // The first line is a count.
  for (const line of dic.split('\n').slice(1)) {
    const [word = '', flags = ''] = line.trim().split('/');
    const forms = [...withSuffixes(word, flags)];
    yield* forms;
    for (const { isPrefix, strip, add, condition } of affixesOf(flags)) {
      if (isPrefix && condition.test(word))
        yield* forms.map((form) => add + form.slice(strip.length));
    }
  }
}
