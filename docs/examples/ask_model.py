"""A language model as a bot: python ask_model.py URL MODEL, for a chat-completions server."""

import json
import sys
from urllib.request import Request, urlopen

url, model = sys.argv[1:]
for line in sys.stdin:
    question = json.loads(line)
    prompt = f"{question['text']}\n{question.get('error', '')}\nReply with the move alone."
    body = json.dumps({"model": model, "messages": [{"role": "user", "content": prompt}]})
    with urlopen(Request(url, body.encode(), {"Content-Type": "application/json"})) as reply:
        answer = json.load(reply)["choices"][0]["message"]["content"]
    print(*answer.split(), flush=True)
