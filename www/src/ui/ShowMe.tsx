import type { Judge } from "../modes/judge";
import { t } from "../text/language";

/** Plays out what follows from a wrong try, if anything does. */
export function ShowMe({ judge }: { judge: Judge }) {
  if (!judge.verdict.value?.mistake?.line.length) return null;
  return (
    <button type="button" onClick={() => judge.showMe()}>
      {t("Show me")}
    </button>
  );
}
