// SCOWL's shortest entries include letters' plurals and units, so these stand in for them.
export const COMMON_SHORT = `a i ah am an as at be by do eh go ha he hi if in is it ma me my no of oh on or
  ox pa pi so to up us we`;
export const RARE_SHORT = `ad ai aw ax bi em en er ex fa ho id jo ka ki la lo mi mu nu od oi om op ow oy
  pe qi re sh si ta ti uh um ut xi xu ya ye yo`;
/** Abbreviations, and plurals that nobody would take for words. */
export const JUNK = new Set([
  'aeq',
  'csc',
  'csch',
  'dkl',
  'hes',
  'hhd',
  'mes',
  'mys',
  'pis',
  'ssh',
]);
