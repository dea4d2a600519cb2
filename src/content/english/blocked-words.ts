import { createRequire } from 'node:module';
import { cuss } from 'cuss';

const require = createRequire(import.meta.url);

/** Slurs, insults and obscenities that the public lists miss. */
const ALSO_BLOCKED = `bastardly bimbo bitchily bitchiness blackamoor bollocking catamite chickenshit
  clitoral clitorides coprophagous coprophilous cretin cretinoid cretinous douche dyke ejaculate
  ejaculator ejaculatory erotica fart fellation fellator frig giaour goy goyim goyish gypster
  gypsyish harlot harlotry horniness hun imbecile imbecilic incestuous incestuously incestuousness
  jew kraut masturbator masturbatory midget molest molestation mongol mongolism mongoloid moronic
  moronically necrophile necrophilia necrophiliac necrophilic necrophilism necrophilist niggardly
  nigrify nymphomaniac nymphomaniacal octoroon onanism onanist onanistic orgasmic orgasmically
  orgastically orgiast orgiastic orgiastically paederastic paedophilia paedophilic papism papist
  papistical papistry pederast pederastic pederasty pedophilia pedophilic penile pornocracy
  pornographer pornographic pornographically postorgasmic quadroon sadomasochism sadomasochist
  sadomasochistic scrota scrotal scrotum scumbag shag sheeny shitload shitwork sluttish sodomite
  sonsofbitches spastically strumpet trollop turd vaginae vaginal vaginally welsh whoredom whoreish
  whoremaster whoreson whorish zoophilous`;

/** On the public lists, but harmless in their everyday sense. Their inflections are too. */
const ALLOWED = `beanbag bung chug chunky clansman clansmen clanswoman clanswomen domination escort
  flange gables geezer jig jigger jigs kumquat looser loser niggle nip pansy pansies rigger scat
  shrimping skeet snatch snowballing sooty spit squinty stringer tang tinker triplex welfare whiz
  yank`;

/** Ordinary words that only look like inflections of a blocked one: "butter" is not "more butt". */
const LOOKALIKES = `assess assessed assessing butter butters cunning cushier cushiest hoed hoer hoers
  japed japer japing limier limiest monger mongers priced pricing pudding shatter shatters shaved
  shaver shavers shaving spiced spicer spicing spiked spiking tested tester testers testing titer
  titers titter titters whopper whoppers whopping`;

function inflections(word: string): string[] {
  const stems = [word, word + word.slice(-1), word.replace(/e$/, ''), word.replace(/y$/, 'i')];
  const suffixed = stems.flatMap((stem) =>
    ['ed', 'ing', 'er', 'ers', 'est'].map((suffix) => stem + suffix),
  );
  const plural = /(s|x|z|ch|sh|o)$/.test(word) ? `${word}es` : word.replace(/y$/, 'ies');
  return [word, `${word}s`, plural, ...suffixed];
}

/** Words that Parlour never chooses or suggests. */
export function blockedWords(): Set<string> {
  const listed = [
    ...(require('naughty-words/en.json') as string[]),
    ...Object.keys(cuss).filter((word) => cuss[word] === 2),
    ...ALSO_BLOCKED.split(/\s+/),
  ];
  const allowed = new Set([
    ...ALLOWED.split(/\s+/).flatMap(inflections),
    ...LOOKALIKES.split(/\s+/),
  ]);
  return new Set(listed.flatMap(inflections).filter((word) => !allowed.has(word)));
}
