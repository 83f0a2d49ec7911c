interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Each
      day Kasper commutes by unicycle, with his weight slightly to the rear. Of its
      tyres, which one will need replacing sooner than the other?\nChoices: 0 = The
      back one, because it carries more weight.; 1 = The two will wear out together.;
      2 = The front one, because it does the steering.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        front wheel does the steering, which means it is subject to more friction
        and wear from the ground. The back wheel, while carrying more weight, is also
        subject to the same friction and wear. However, the steering forces applied
        to the front wheel are more intense, causing it to wear out sooner. The answer
        is 0."}}],"created":1798218640,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":68,"prompt_tokens":1052,"total_tokens":1120,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-7EpE5IGsHXyhDIpgnfRHa6doWR7Fgpqu","timings":{"cache_n":964,"prompt_n":88,"prompt_ms":5873.291,"prompt_per_token_ms":66.74194318181819,"prompt_per_second":14.983081887139596,"predicted_n":68,"predicted_ms":13697.573,"predicted_per_token_ms":204.4413880597015,"predicted_per_second":4.891377472490929}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 5647b9015a211adbcfede308e7637d41ddc221943984227c8e9917dc0ceadc6d
  repeat: 0
version: 1
