export const LEAST_PASSWORD_LENGTH = 8;
