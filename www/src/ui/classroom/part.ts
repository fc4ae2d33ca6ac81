export { EmbedForm } from "./EmbedForm";
export { HandoutForm } from "./HandoutForm";
export { LessonDock } from "./LessonDock";
export { LessonHead } from "./LessonHead";
export { PictureForm } from "./PictureForm";
export { Teachers } from "./Teachers";
