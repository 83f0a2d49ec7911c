interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: A customer
      wants the word on the nose of a van to be easy for other motorists to read.
      The painter does it back to front, each letter reversed, and the customer could
      not be happier. Why?\nChoices: 0 = Drivers ahead will see it in their mirrors.;
      1 = The customer wants to keep the word a secret.; 2 = The customer is pleased
      to get a discount for the mistake.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        customer wants the word to be easy to read for other motorists, but the painter
        reversed each letter. This means that when the word is reversed, it becomes
        easier to read because the letters are in a more recognizable order. The answer
        is 0"}}],"created":1798211779,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":51,"prompt_tokens":1048,"total_tokens":1099,"prompt_tokens_details":{"cached_tokens":947}},"id":"chatcmpl-2z0D3wMKmGXWbCmZeWvFilxVxKLcvw6z","timings":{"cache_n":947,"prompt_n":101,"prompt_ms":6539.822,"prompt_per_token_ms":64.75071287128713,"prompt_per_second":15.443845413529603,"predicted_n":51,"predicted_ms":10287.952,"predicted_per_token_ms":205.75904,"predicted_per_second":4.860053779411102}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: f37a08f60c8d825362afd04cf5aa0a9c789a145450cb852e53d197cfe3acace4
  repeat: 0
version: 1
