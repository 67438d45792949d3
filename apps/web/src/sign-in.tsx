import { useState, type ReactNode } from "react";
import { signIn } from "./api/session.ts";

export function SignIn({ wasRefused }: { wasRefused: boolean }): ReactNode {
  const [token, setToken] = useState("");
  return (
    <form
      className="card narrow stack"
      onSubmit={(event) => {
        event.preventDefault();
        signIn(token.trim());
      }}
    >
      <h1>Sign in</h1>
      {wasRefused && (
        <p role="alert" className="problem">
          That token is wrong, revoked or expired.
        </p>
      )}
      <p>
        Open the link that <code>pawl serve</code> printed, or paste a token from{" "}
        <code>pawl token create</code>.
      </p>
      <label>
        Token
        <input
          type="password"
          required
          pattern="[ -~]+"
          value={token}
          onChange={(event) => setToken(event.target.value)}
        />
      </label>
      <div>
        <button className="primary">Sign in</button>
      </div>
    </form>
  );
}
