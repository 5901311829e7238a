// An entry of its own, so that the process can start Pi before it loads the worker.
export { givePiHeadStart } from "@aos/drivers/pi/blank";
