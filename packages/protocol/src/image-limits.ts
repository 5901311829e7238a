// For one message. They stand apart from the schema, which a page does not load.
export const MAX_IMAGES = 20;
export const MAX_IMAGE_MEGABYTES = 20;
