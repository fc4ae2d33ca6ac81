export { EmbedForm } from "./EmbedForm";
export { HandoutForm } from "./HandoutForm";
export { LessonCard } from "./LessonCard";
export { PictureForm } from "./PictureForm";
export { Teachers } from "./Teachers";
