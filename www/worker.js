// A service worker only controls the pages of its own folder, so it is loaded from here.
importScripts("../pkg/worker.js");
