interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Three
      different countries have been Vilma''s home in turn. Yet she has slept every
      night of her long life in one stone farmhouse, which stands where it always
      stood. How can that be?\nChoices: 0 = The farmhouse was taken apart and rebuilt
      abroad.; 1 = The national borders were redrawn around her farm.; 2 = Her family
      emigrated twice when she was young.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1. The national borders were redrawn around her farm."}}],"created":1798276715,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":17,"prompt_tokens":181,"total_tokens":198,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-Hqs1QsraiNx6zuHQVIrlctILc4z0RX9S","timings":{"cache_n":84,"prompt_n":97,"prompt_ms":3068.669,"prompt_per_token_ms":31.635762886597938,"prompt_per_second":31.60979564755925,"predicted_n":17,"predicted_ms":3488.747,"predicted_per_token_ms":218.0466875,"predicted_per_second":4.586173775283791}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 94eb15670370c3e827638bc9ab7cd16a61055d47420a83783045dd01a575e1e3
  repeat: 0
version: 1
