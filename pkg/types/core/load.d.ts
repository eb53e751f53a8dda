import { type Boutoir } from "./api.js";
/** Starts the rules core. Later calls give the same one. */
export declare function load(): Promise<Boutoir>;
