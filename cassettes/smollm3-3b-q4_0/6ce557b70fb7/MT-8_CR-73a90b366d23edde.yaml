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
        0 fails, because the train left the rails. Choice 1 fails, because the train
        rolled over twice. Choice 2 fails, because the rescue crew is not mentioned.
        The only way the train could be running again so quickly is if it was part
        of a toy train set. Choice 0 fits, which rules out choice 3. The answer is
        0"}}],"created":1798219563,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":77,"prompt_tokens":1386,"total_tokens":1463,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-j1zIyxylyNzuB42dEJ7KCHID6ggsYcw4","timings":{"cache_n":1294,"prompt_n":92,"prompt_ms":5970.458,"prompt_per_token_ms":64.89628260869564,"prompt_per_second":15.40920311306101,"predicted_n":77,"predicted_ms":13388.901,"predicted_per_token_ms":176.16975,"predicted_per_second":5.67634341310015}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 73a90b366d23edde8ae22420f32c96e14ed3487e9dec679ce46abc5f5afd4d15
  repeat: 0
version: 1
