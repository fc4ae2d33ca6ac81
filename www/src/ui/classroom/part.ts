export { EmbedForm } from "./EmbedForm";
export { HandoutForm } from "./HandoutForm";
export { PictureForm } from "./PictureForm";
export { Teachers } from "./Teachers";
