export { Gallery } from "./Gallery";
export { Menu } from "./Menu";
export { PlayFriend } from "./PlayFriend";
export { Share } from "./Share";
