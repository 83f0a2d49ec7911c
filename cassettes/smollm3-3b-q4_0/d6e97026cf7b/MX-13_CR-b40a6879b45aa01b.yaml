interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: A string
      quartet plays a piece in twelve minutes. How long do sixteen musicians take
      to play the same piece together, at the same tempo?\nChoices: 0 = Forty-eight
      minutes.; 1 = Three minutes.; 2 = Six minutes.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        string quartet consists of four musicians. If sixteen musicians play the same
        piece together, the total number of musicians is four times as many. Since
        the time taken to play the piece depends on the number of musicians, the time
        will be inversely proportional to the number of musicians. Therefore, the
        time taken by sixteen musicians will be 12 minutes divided by 4, which equals
        3 minutes. The answer is 1."}}],"created":1798275971,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":88,"prompt_tokens":152,"total_tokens":240,"prompt_tokens_details":{"cached_tokens":85}},"id":"chatcmpl-e4XSrxFbmFNGEBUWo8wSbhvJu5pfBWig","timings":{"cache_n":85,"prompt_n":67,"prompt_ms":2658.683,"prompt_per_token_ms":39.68183582089552,"prompt_per_second":25.20044698822688,"predicted_n":88,"predicted_ms":25233.644,"predicted_per_token_ms":290.0418850574713,"predicted_per_second":3.447777895257617}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: b40a6879b45aa01ba577de73eaa1e6c7a2333be0479084f4578a114c0c61ef7a
  repeat: 0
version: 1
