import "./global.js";
import "./element/index.js";
