const statuses = { invalid: 400, unauthorized: 401, forbidden: 403, not_found: 404, conflict: 409 };

export class Refusal extends Error {
  constructor(code, message) {
    super(message);
    this.code = code;
    this.status = statuses[code];
  }
}
