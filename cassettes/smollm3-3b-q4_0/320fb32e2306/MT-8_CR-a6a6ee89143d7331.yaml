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
        rolled over twice, so it did not stay on the track. Choice 2 fails, because
        the rescue crew would not be standing by if the train left the rails. The
        only way the train could be running again is if it was part of a toy train
        set. Choice 0 fits, which rules out choice 3. The answer is 0"}}],"created":1798274180,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":92,"prompt_tokens":1379,"total_tokens":1471,"prompt_tokens_details":{"cached_tokens":1287}},"id":"chatcmpl-MYhbuUhLewBmNUyI66PVN7Bcsn6bwNqz","timings":{"cache_n":1287,"prompt_n":92,"prompt_ms":5091.788,"prompt_per_token_ms":55.34552173913043,"prompt_per_second":18.068309206903354,"predicted_n":92,"predicted_ms":45613.694,"predicted_per_token_ms":501.24938461538466,"predicted_per_second":1.9950149181077068}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: a6a6ee89143d73310363c68ff82b301b53d83c3f516669d28ce3ee9e07476003
  repeat: 0
version: 1
