import { useState, type ReactNode } from "react";
import { useAction } from "./api/queries.ts";
import { isRefusal, signIn } from "./api/session.ts";
import { Form } from "./parts/form.tsx";
import { useTitle } from "./parts/text.tsx";

export function SignIn({ problem }: { problem: string | null }): ReactNode {
  useTitle("Sign in");
  const [token, setToken] = useState("");
  const { send, error } = useAction(null, () => signIn(token.trim()).then(() => location.reload()));
  const refusal = isRefusal(error)
    ? "That token is wrong, revoked or expired."
    : error && "The server cannot be reached.";
  return (
    <Form className="card narrow stack" onSubmit={send}>
      <h1>Sign in</h1>
      {(refusal ?? problem) && (
        <p role="alert" className="problem">
          {refusal ?? problem}
        </p>
      )}
      <p>
        Run <code>pawl dashboard</code> on the server and open the link that it prints, or paste a
        token from <code>pawl token create</code>.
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
    </Form>
  );
}
