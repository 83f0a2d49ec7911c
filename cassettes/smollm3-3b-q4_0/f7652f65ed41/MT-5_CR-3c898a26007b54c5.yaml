interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Just
      after breakfast on Tuesday, Kiri telephones her uncle. He picks up at once and
      correctly says that it is Monday evening. How?\nChoices: 0 = He has forgotten
      to turn the page of his calendar.; 1 = She is hearing a message that he recorded
      the night before.; 2 = He lives on the far side of the world.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because she is calling him on Tuesday, not Monday. Choice 1 fails,
        because he would not be able to say it was Monday evening if he had recorded
        a message the night before. Choice 2 fails, because the time difference would
        not allow him to know it was Monday evening. The answer is 3"}}],"created":1798275059,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":69,"prompt_tokens":1334,"total_tokens":1403,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-frOVWR5Gji1VrPe9neBac0Bk5Om9zZBl","timings":{"cache_n":1243,"prompt_n":91,"prompt_ms":5145.018,"prompt_per_token_ms":56.53865934065934,"prompt_per_second":17.68701295116946,"predicted_n":69,"predicted_ms":41740.92,"predicted_per_token_ms":613.8370588235293,"predicted_per_second":1.6290968191405462}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 3c898a26007b54c5fdeac870c50f729451b364359ec3539c63c5cc3ed4bcae45
  repeat: 0
version: 1
