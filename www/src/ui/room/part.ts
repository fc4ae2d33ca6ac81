export { ArenaBar } from "./ArenaBar";
export { RoomCard } from "./RoomCard";
export { RoomScreen } from "./RoomScreen";
export { arenaTimeOf, nameInRoom, pollOf, roomPageOf as start } from "./room-page";
