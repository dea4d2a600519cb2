const digitsOf = (numberingSystem) => {
  const format = new Intl.NumberFormat('en', { numberingSystem });
  return Array.from({ length: 10 }, (_, digit) => format.format(digit));
};

/** The ten digits of each script that `Intl` knows. Chinese numerals are letters to Unicode. */
export const SCRIPTS = Intl.supportedValuesOf('numberingSystem')
  .map(digitsOf)
  .filter((digits) => /^\p{Nd}+$/u.test(digits.join('')));

export const inScript = (text, digits) => text.replace(/\d/g, (digit) => digits[digit]);
