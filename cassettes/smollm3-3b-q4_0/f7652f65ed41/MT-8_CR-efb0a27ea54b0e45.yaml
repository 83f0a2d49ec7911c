interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: An
      express train leaves the rails at full speed and rolls over twice. Nobody calls
      for help, and five seconds later a boy has it running again. How?\nChoices:
      0 = It is part of the train set in his bedroom.; 1 = The train only wobbled
      and stayed on the track.; 2 = The rescue crew happened to be standing by.; 3
      = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the train left the rails. Choice 1 fails, because it rolled
        over twice. Choice 2 fails, because the rescue crew is not mentioned. The
        only possibility left is that the train is part of a toy train set. The answer
        is 0"}}],"created":1798275169,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":58,"prompt_tokens":1335,"total_tokens":1393,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-7j2MwzZ2BIXyus27rMbUnPaaeqKjWcJ9","timings":{"cache_n":1243,"prompt_n":92,"prompt_ms":4202.737,"prompt_per_token_ms":45.68192391304348,"prompt_per_second":21.89049659781233,"predicted_n":58,"predicted_ms":36010.712,"predicted_per_token_ms":631.7668771929824,"predicted_per_second":1.5828623438492413}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: efb0a27ea54b0e4522ee61a48d0623e87da0b73614073a44712bb2e3c2873e18
  repeat: 0
version: 1
