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
        answer is 0\n\nExplanation: The question states that Dario has played the
        lead in nine hit films, which implies that his films have been released. The
        fact that no audience has ever seen his face suggests that he is not in the
        film, but rather his voice is used. The only option that fits this scenario
        is that he records the voices of characters in cartoons."}}],"created":1798213406,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":77,"prompt_tokens":900,"total_tokens":977,"prompt_tokens_details":{"cached_tokens":805}},"id":"chatcmpl-TAMUPYBhFBb5h9bNpiAgqqxGCrrnYUsm","timings":{"cache_n":805,"prompt_n":95,"prompt_ms":6019.806,"prompt_per_token_ms":63.36637894736842,"prompt_per_second":15.781239461869703,"predicted_n":77,"predicted_ms":12797.739,"predicted_per_token_ms":168.39130263157895,"predicted_per_second":5.93854898900501}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 69f35ecb633c5ab77033c29578159b6a223213cd9c77a056d1715476e4a174f2
  repeat: 0
version: 1
