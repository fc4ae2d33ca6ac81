export { Gallery } from "./Gallery";
export { Menu } from "./Menu";
export { Share } from "./Share";
