interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Nine
      hugely popular films have had Dario in the main part, and his lines are known
      to millions. No viewer has seen what he looks like, although he uses neither
      masks nor make-up. How come?\nChoices: 0 = He always acts behind a rubber monster''s
      head.; 1 = He records the voices of characters in cartoons.; 2 = His films were
      never released.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 3\n\nExplanation: The question states that Dario''s lines are known
        to millions, which implies that his character is portrayed in the films. However,
        the fact that no viewer has seen what he looks like suggests that he is not
        physically present in the films. The options provided do not include the possibility
        that Dario is a voice actor who provides the voice for the characters in the
        films, which would explain why his physical appearance is not visible to viewers.
        Therefore, the correct answer is \"None of above.\""}}],"created":1798213430,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":107,"prompt_tokens":901,"total_tokens":1008,"prompt_tokens_details":{"cached_tokens":805}},"id":"chatcmpl-TmUaKWzB08epOIf84LMsRK9gjsvdjBVV","timings":{"cache_n":805,"prompt_n":96,"prompt_ms":5845.169,"prompt_per_token_ms":60.887177083333334,"prompt_per_second":16.423819396838653,"predicted_n":107,"predicted_ms":17849.906,"predicted_per_token_ms":168.3953396226415,"predicted_per_second":5.938406622421429}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 09926804844adb53ba24e96303d0dcbc299d20a83b299aa92c03f03bc28adfe2
  repeat: 0
version: 1
