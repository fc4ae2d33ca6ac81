import { generate } from "lean-qr";
import { toSvgPath } from "lean-qr/extras/svg";
import { useMemo } from "preact/hooks";
import { t } from "../text/language";

/** Scanners need this many light modules around a code. */
const MARGIN = 4;

/** Dark on light, whatever the theme, since not every scanner reads the reverse. */
export function QrCode({ text }: { text: string }) {
  const code = useMemo(() => codeOf(text), [text]);
  if (!code) {
    return (
      <p class="problem" role="alert">
        {t("This link is too long for a QR code, which holds about 2,900 characters.")}
      </p>
    );
  }
  const side = code.size + 2 * MARGIN;
  return (
    <svg
      class="qr-code"
      role="img"
      aria-label={t("QR code of the link")}
      viewBox={`${-MARGIN} ${-MARGIN} ${side} ${side}`}
      shape-rendering="crispEdges"
    >
      <rect x={-MARGIN} y={-MARGIN} width={side} height={side} fill="#fff" />
      <path d={toSvgPath(code)} />
    </svg>
  );
}

function codeOf(text: string) {
  try {
    return generate(text);
  } catch {
    return undefined;
  }
}
