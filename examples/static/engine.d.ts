// `gather.py` builds `engine.js` from that source.
export * from "../../javascript/engine/index.js";
