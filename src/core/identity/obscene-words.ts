// What makes a name obscene. The lists written here are model-labelled.
import { createRequire } from 'node:module';

const words = (text: string): string[] => text.trim().split(/\s+/);

/** No real name is known to contain these, so they count even inside a word. */
export const ANYWHERE = words(`fuck fvck nigger faggot asshole arsehole blowjob handjob cocksuck
  masturbat paedophil pedophil bullshit shithead pornhub`);

/** These count as a whole word, or joined to `PADDING`. Inside a word they may be innocent. */
export const RUDE = words(`anal anus arse ass bastard bitch bollock boob clit cunt dildo fag jizz
  nigga penis phuck piss porn pussy rapist retard sex shit slut tits twat vagina wank whore`);

/** Alone these are people's names or everyday words. Joined to `LEWD` they are not. */
export const DOUBLE_MEANING = words('dick cock cum tit butt balls prick knob fuk');
export const LEWD = words('big huge my ur your suck sucks sucker lick licker head face hole off');

export const PADDING = [
  ...LEWD,
  ...words('s dumb jack fat eat kiss hard holy dip horse bag wipe hat star lord boy you sonofa'),
];

/** Whole words and phrases that the public list misses. */
const ALSO_OBSCENE =
  words(`fck fcuk cvnt shlt azzhole fcking fuq fuking fukin stfu biatch btch shyt shite shitter
  shitting wanker wanking tosser pussies retarded chink tranny hitler kkk siegheil bellend douchebag
  puta mierda pendejo putain connard salope arschloch hurensohn fotze cazzo vaffanculo caralho
  kurwa chutiya madarchod хуй пизда блядь сука 傻逼 씨발`);

/** On the public list, but also someone's name, or harmless in a name. */
const ALLOWED = words(`dick cock butt cum tit semen kike negro mong coon coons lolita santorum
  beaner guro poon domination escort snatch skeet scat suck sucks xx xxx twinkie hardcore
  jellydonut bigblack girlon tonguein tastemy tiedup shrimping snowballing nude sexy quim shota
  hooker cumming boner nutten dommes`);

/** These only happen to be made of the pieces above. */
export const INNOCENT = words('uranus');

const listed = createRequire(import.meta.url)('naughty-words/en.json') as string[];

/** Without their spaces. */
export const WHOLE_WORDS = [
  ...listed.map((phrase) => phrase.replace(/[ -]/g, '')).filter((word) => !ALLOWED.includes(word)),
  ...ALSO_OBSCENE,
];
