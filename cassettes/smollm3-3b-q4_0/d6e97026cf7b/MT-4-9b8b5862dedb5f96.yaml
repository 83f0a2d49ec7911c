interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Dario
      has played the lead in nine hit films, and millions of people can quote his
      lines. He has never worn a mask or make-up, yet no audience has ever seen his
      face. Why?\nChoices: 0 = He records the voices of characters in cartoons.; 1
      = His films were never released.; 2 = He always acts behind a rubber monster''s
      head.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 0. Dario has played the lead in nine hit films, and millions of
        people can quote his lines. He has never worn a mask or make-up, yet no audience
        has ever seen his face. This is because he records the voices of characters
        in cartoons. The answer is 0."}}],"created":1798208684,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":64,"prompt_tokens":179,"total_tokens":243,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-BvhUFldfG1byEoQVcuvkMdl3qMNeztIq","timings":{"cache_n":84,"prompt_n":95,"prompt_ms":4609.434,"prompt_per_token_ms":48.52035789473685,"prompt_per_second":20.609905684732656,"predicted_n":64,"predicted_ms":6935.489,"predicted_per_token_ms":110.08712698412698,"predicted_per_second":9.083714212509024}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 9b8b5862dedb5f9660651f7d104bb878bd10b168f6b137dea8cee94303353f47
  repeat: 0
version: 1
