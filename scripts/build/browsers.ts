/** The oldest browsers that Parlour is built for: schools and grandparents keep their tablets. */
export const OLDEST_BROWSERS = { chrome: '100', safari: '15.4' };
