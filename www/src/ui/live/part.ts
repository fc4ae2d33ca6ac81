export { LiveCard } from "./LiveCard";
export { LiveDialogs } from "./LiveDialogs";
export { livePageOf as start } from "./live-page";
