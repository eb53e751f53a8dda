import "../global.js";
