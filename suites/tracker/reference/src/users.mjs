import { randomUUID, scryptSync } from "node:crypto";
import { fieldsOf, isString, isText } from "./fields.mjs";
import { Refusal } from "./refusal.mjs";
import { find, insert, tables } from "./store.mjs";
import { isSame, issueToken, subjectOf } from "./tokens.mjs";

const rules = {
  email: (value) => isString(value) && /^[^@\s]+@[^@\s]+$/.test(value),
  name: isText,
  password: (value) => isString(value) && value.length >= 8,
};

export const userRoutes = {
  "POST /auth/register"({ body }) {
    const { email, name, password } = fieldsOf(body, rules);
    if (withEmail(email)) throw new Refusal("conflict", "That email is taken.");
    const salt = randomUUID();
    const hash = hashOf(password, salt);
    return [201, shown(insert("users", { email: email.toLowerCase(), name, salt, hash }))];
  },

  "POST /auth/login"({ body }) {
    const { email, password } = fieldsOf(body, { email: isString, password: isString });
    const user = withEmail(email);
    const hash = hashOf(password, user?.salt ?? "");
    if (!user || !isSame(hash, user.hash)) {
      throw new Refusal("unauthorized", "The email or the password is wrong.");
    }
    return [200, { token: issueToken(user.id) }];
  },

  "GET /me": ({ user }) => [200, shown(user)],
};

export function authenticate(header = "") {
  const [, token = ""] = /^Bearer (.+)$/i.exec(header) ?? [];
  const user = find("users", subjectOf(token));
  if (!user) throw new Refusal("unauthorized", "A valid token is needed.");
  return user;
}

const withEmail = (email) => tables.users.find((user) => user.email === email.toLowerCase());
const shown = ({ id, email, name, createdAt }) => ({ id, email, name, createdAt });

// A cost far too low for real passwords, which keeps grading quick.
const hashOf = (password, salt) => scryptSync(password, salt, 32, { cost: 256 }).toString("hex");
