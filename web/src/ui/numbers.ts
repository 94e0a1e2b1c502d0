const GROUPED = /^[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*$/;
const GROUPED_WITH_FRACTION = /^([1-9]\d{0,2}([.,])\d{3}(?:\2\d{3})*)(?!\2)[.,](\d*)$/;

/** Chinese keyboards give full-width digits and stops, and Arabic and Persian ones their own digits. */
function plain(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[。٫]/g, ".")
    .replace(/(?<=\d)[\s'’٬](?=\d{3}(?!\d))/g, "")
    .replace("−", "-")
    .trim();
}

/**
 * A typed number, with a comma or a point before its fraction; null if it is none. Only the likes of `1,250` could be
 * either: they are thousands where a whole number is wanted, and otherwise go by the device's locale.
 */
export function parseNumber(text: string, { isWhole = false, locale }: { isWhole?: boolean; locale?: string } = {}) {
  const [, minus, digits = ""] = /^(?:(-)|\+)?(.*)$/s.exec(plain(text)) ?? [];
  const signed = (value: string) => Number(value) * (minus ? -1 : 1);
  const ungrouped = (value: string) => value.replace(/[.,]/g, "");

  const mixed = GROUPED_WITH_FRACTION.exec(digits);
  if (mixed) return signed(`${ungrouped(mixed[1] as string)}.${mixed[3]}`);
  const mark = GROUPED.exec(digits)?.[1];
  const isDecimal = /^(\d+[.,]?\d*|[.,]\d+)$/.test(digits);
  if (mark && (isWhole || !isDecimal || (10_000).toLocaleString(locale).includes(mark))) {
    return signed(ungrouped(digits));
  }
  return isDecimal ? signed(digits.replace(",", ".")) : null;
}

/** `1,250.5`, with at most `digits` after the point. */
export const decimal = (value: number, digits = 1) => value.toLocaleString("en", { maximumFractionDigits: digits });
