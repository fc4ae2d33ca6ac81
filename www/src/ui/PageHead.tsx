import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Tab } from "../model/tab";
import { IconButton } from "./IconButton";
import { Notices } from "./Notices";

interface Props {
  tab: Tab;
  title: string;
  backLabel: string;
  onBack(): void;
  children?: ComponentChildren;
}

/** The top of a screen that takes the board's place. */
export function PageHead({ tab, title, backLabel, onBack, children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus();
  }, [title]);
  return (
    <>
      <header class="page-head">
        <IconButton icon="previous" label={backLabel} onClick={onBack} />
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {children}
      </header>
      <div class="toasts">
        <Notices tab={tab} />
      </div>
    </>
  );
}
