export { AnalysisBar } from "./AnalysisBar";
export { DetourBar } from "./DetourBar";
export { DetourCard } from "./DetourCard";
export { Gauge } from "./Gauge";
export { HintCard } from "./HintCard";
export { Panel } from "./Panel";
export { ReviewCard } from "./ReviewCard";
export { Why } from "./Why";
