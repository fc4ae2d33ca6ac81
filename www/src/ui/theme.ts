import type { Settings } from "../model/storage/schemas";

export function applyTheme(theme: Settings["theme"] | undefined): void {
  const root = document.documentElement;
  root.classList.toggle("light", theme === "light");
  const page = getComputedStyle(root).getPropertyValue("--page");
  document.querySelector('meta[name="theme-color"]')?.setAttribute("content", page);
}

export function printInLightTheme(): void {
  const { classList } = document.documentElement;
  addEventListener("beforeprint", () => {
    if (classList.contains("light")) return;
    classList.add("light");
    addEventListener("afterprint", () => classList.remove("light"), { once: true });
  });
}
